"""What is stored about a person: handing it over, and erasing it."""
