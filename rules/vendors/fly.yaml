name: fly
rules:
  - id: fly-macaroon
    description: Access, deploy or discharge macaroon.
    secret: token
    pattern: '(?:fm2_|fm1r_|fm1a_)[A-Za-z0-9+/]{60,}={0,2}'
    reference: https://github.com/superfly/macaroon/blob/main/format.go
    examples:
      - 'rejected fm2_lJPEQ9jPyqo6NHe5Suvy9y2G9a4P3psjm15tJalYv78ds/GEKqdiPyqpv27qcXNBJLSN4/v4iGKtgju88ldWYCLGczjupQX9IicGtY0I6KymL4Z= as expired'
      - 'rejected fm1r_jLUKtvsTGwCXmnzIaPwodcsoUP6zPPyfi532nqiFFTgy0X0qHE6HEJ4COaTDVF7MMVN3/yNknYlKu6FxYrG8M8em as expired'
      - 'rejected fm1a_MfAu1qD9kja6HXYzN9zItiZLdjZsZKln5RQ+KI9EH8ZW2ED+tB5A5l79FyLrHbZ7LVDTJ+D3fRBPj2LAEjDhY36M as expired'
    counterexamples: ['fm2_radio_frequency']

  - id: fly-oauth-token
    description: OAuth token.
    secret: token
    pattern: 'fo1_[A-Za-z0-9_-]{43,}'
    reference: https://github.com/superfly/macaroon/blob/main/format.go
    examples: ['rejected fo1_rgf0N3kts1oa04TLSG7XJcRUav9t2FNJt-r6eXkkb-a as expired']
    counterexamples: ['fo1_failover_group']
