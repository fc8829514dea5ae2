"""What the screens say and show of the Senate."""
