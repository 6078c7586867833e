"""Check the coach's grades against rollouts. Not shipped."""
