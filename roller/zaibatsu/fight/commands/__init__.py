"""What the referee can tap. Each reads its form, rolls, and hands the result to the rules."""
