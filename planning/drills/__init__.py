"""Practice on recorded incidents."""
