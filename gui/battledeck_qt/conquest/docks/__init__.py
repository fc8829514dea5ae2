"""The drawn panels beside the map: realms, cards, the selected sector and the tray."""
