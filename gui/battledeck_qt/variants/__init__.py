"""The duel's variants: one frame of screens, which each fills with a stage and an order panel."""
