"""The world and what lives in it: components, events, orders, dice and geometry."""
