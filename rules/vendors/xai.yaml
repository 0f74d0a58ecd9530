name: xai
rules:
  - id: xai-api-key
    description: API key.
    secret: key
    pattern: 'xai-[A-Za-z0-9]{60,}'
    reference: https://docs.x.ai/
    examples: ['rejected xai-zBhrKblWHkquBlK0bOrhIcba1csNFTvGAnp52IF9RYvwcJyPtRm3V03Wmwp2iy4LKTuUpvqfnRySJggP as expired']
    counterexamples: ['xai-grok-model-router']
