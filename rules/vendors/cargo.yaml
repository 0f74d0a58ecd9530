name: cargo
rules:
  - id: cargo-registry-token
    description: API token of the default Rust registry.
    secret: token
    confidence: guess
    pattern: 'cio[A-Za-z0-9]{32}\b'
    reference: https://github.com/rust-lang/cargo
    examples: ['rejected cioBpnJAvLnbaKEeFtK97gPvK1pGIvNT2EW as expired']
    counterexamples: ['cioDashboardRefreshInterval']
