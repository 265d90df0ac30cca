"""The game on the table: its single writer, its pages and the three public routes."""
