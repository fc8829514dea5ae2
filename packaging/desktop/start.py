"""The script that a bundle runs."""

from battledeck_qt.launch import main

main()
