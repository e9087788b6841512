"""What characters remember and say: remarks, answers, refusals and epilogues."""
