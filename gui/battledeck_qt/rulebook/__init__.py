"""The pages of docs/, as the manual reads, searches and shows them."""
