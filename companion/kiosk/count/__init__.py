"""The page that counts one hand."""
