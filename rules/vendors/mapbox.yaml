name: mapbox
rules:
  - id: mapbox-secret-token
    description: Secret or temporary token.
    secret: token
    pattern: '[st]k\.eyJ[A-Za-z0-9_-]{20,}\.[A-Za-z0-9_-]{20,}'
    reference: https://docs.mapbox.com/api/accounts/tokens/
    examples: ['rejected sk.eyJ1IjoiSAeBA8JIS2tTVqJS5bWzons5CFErXM2wLpd9t4H8rPmdmMv75UE6Vt0P3pwx.7_CPfmQRO1FEh1AAGLRD0m as expired']
    counterexamples: ['pk.eyJ1Ijoi...']
