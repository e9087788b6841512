"""What these rules report."""
