"""The designers' tools: editing a library, and measuring its designs in many battles."""
