"""What was chosen for a set of problems, and the page that shows it."""
