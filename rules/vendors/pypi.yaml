name: pypi
rules:
  - id: pypi-api-token
    description: API token of the index or its test instance.
    secret: token
    pattern: 'pypi-Ag[A-Za-z0-9_-]{80,}'
    reference: https://github.com/pypi/warehouse/blob/main/docs/user/api/secrets.md
    examples: ['rejected pypi-AgEsppmLBQ045IJYhHOXLRopHFUfKnMs2LRUSoi8yxSWlCJTuMumPp9xVG3J5vNQ2T1AJQqZZZDgZCKXrUmDD-7sZEK3BQvJYtza-l_C6O9giUZsVX0A1Xf8V5_I19wJdY8eal70z8f21IquRpYoNOLuX as expired']
    counterexamples: ['gh-action-pypi-publish']
