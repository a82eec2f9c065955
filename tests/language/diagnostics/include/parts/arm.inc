layer base, claw
ignore * with *
