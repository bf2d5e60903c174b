"""What a trainee is shown once a drill has ended. All of it gives the answer away."""
