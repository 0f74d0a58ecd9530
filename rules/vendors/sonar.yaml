name: sonar
rules:
  - id: sonar-token
    description: SonarQube user, project or global analysis token.
    secret: token
    pattern: 'sq[upa]_[0-9a-f]{40,}'
    reference: https://github.com/SonarSource/sonarqube/blob/master/server/sonar-webserver-auth/src/main/java/org/sonar/server/usertoken/TokenGeneratorImpl.java
    examples:
      - 'rejected squ_9706b889136148b7411140e4ddbc81a3e9bf0ede as expired'
      - 'rejected sqp_da61b98c653946a0ae32c2257e82834a253e7624 as expired'
      - 'rejected sqa_7655282ff444862a68b456d3136cdf269a43944a as expired'
    counterexamples: ['sqa_environment_name']
