"""The weights, and the code that renders training scenes and trains them. Private; the product never imports it."""
