"""The customer's offer and the firm's costs."""
