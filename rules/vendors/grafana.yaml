name: grafana
rules:
  - id: grafana-service-account-token
    description: Service account token.
    secret: token
    pattern: 'glsa_[A-Za-z0-9]{32}_[0-9a-f]{8,}'
    reference: https://github.com/grafana/grafana/blob/main/pkg/components/satokengen/tokengen.go
    examples: ['rejected glsa_UmZ157Ppb1uX9eDOtxWBxImjfDXxizCT_673fbdd8 as expired']
    counterexamples: ['glsa_dashboard_provisioner']

  - id: grafana-cloud-token
    description: Token of a Grafana Cloud access policy.
    secret: token
    pattern: 'glc_eyJ[A-Za-z0-9+/]{40,}={0,2}'
    reference: https://grafana.com/docs/grafana-cloud/
    examples: ['rejected glc_eyJvIjoi2WkKt94djNCobxBprr6EcLk5OFhQxUTfwcuM0GxQuZyrVUEtkpxuFzlSVxXcUDhebGH6NW5xbuLr5c0MH3MXZXBSl6asTM361YuMHwG= as expired']
    counterexamples: ['glc_stack_region_slug']

  - id: grafana-legacy-api-key
    description: Legacy API key, which is JSON in base64.
    secret: key
    pattern: 'eyJrIjoi[A-Za-z0-9+/]{50,}={0,2}'
    reference: https://github.com/grafana/grafana/blob/main/pkg/components/apikeygen/apikeygen.go
    examples: ['rejected eyJrIjoiJt4XQB9CPW5uxzqy6XKF4VIlyfz6MbHhMVeViRqquEpH3RIzDe97Yt9dBl9mQO8TbiXDejjQLQ8cSwH= as expired']
    counterexamples: ['legacy keys start with eyJrIjoi']
