"""What the screens say and show of invasion."""
