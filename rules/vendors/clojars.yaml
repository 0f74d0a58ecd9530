name: clojars
rules:
  - id: clojars-deploy-token
    description: Deploy token.
    secret: token
    pattern: 'CLOJARS_[0-9a-f]{60,}'
    reference: https://github.com/clojars/clojars-web/wiki/Deploy-Tokens
    examples: ['rejected CLOJARS_ec66a95011a072493fb139d21f9d7a009f3eb3044ea8c7fc52cc3a28b258 as expired']
    counterexamples: ['CLOJARS_USERNAME']
