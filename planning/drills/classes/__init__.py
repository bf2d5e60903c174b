"""A class: its link and trainees, what its facilitator can do, and its board."""
