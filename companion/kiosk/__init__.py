"""The kiosk: a Flask app, with one subpackage for each feature. Every module here is private."""
