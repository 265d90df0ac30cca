"""One package for each thing that the kiosk does: its services, its routes and its views."""
