name: addresses
description: Network addresses.
vocabulary:
  # Public resolvers, and the addresses that a cloud gives to every customer alike.
  public_addresses: >-
    1.1.1.1 1.0.0.1 8.8.8.8 8.8.4.4 9.9.9.9 149.112.112.112 208.67.222.222 208.67.220.220
    168.63.129.16 100.100.100.200 100.100.100.100 2001:4860:4860::8888 2001:4860:4860::8844
    2606:4700:4700::1111 2606:4700:4700::1001 2620:fe::fe fd00:ec2::254 fd00:ec2::253
rules:
  - id: ipv4-address
    identity: ip
    shape: ipv4
    learn: false
    unless_after: '(?i:version|\bver|release|\boid|firmware)[s"''\\]*\s*[:=]?[ "''\\(]*(?:[0-9.]+["\\]* [-=]> ["\\]*)?'
    examples: ['dial tcp 10.4.16.7:443', 'cidr = "172.20.0.0/16"', 'from 52.14.9.201.']
    counterexamples: ['version 1.33.2.0', 'libldb-2.8.0.1-3.el9', '0.0.0.0/0', '127.0.0.1', '1.3.6.1.4.1.311', '255.255.255.0']
  - id: ipv6-address
    identity: ip
    shape: ipv6
    learn: false
    examples: ['[2a05:d018:7c3:e901::4b2e]:22', 'inet6 fe80::f816:3eff:fe5d:19e2/64']
    counterexamples: ['cafe::feed::add', '::1', '14:07:52', 'AWS::EC2::VPC']
  - id: mac-address
    identity: mac
    shape: mac
    learn: false
    examples: ['ether fa:16:3e:5d:19:e2 brd', '00-15-5D-01-A2-0B']
    counterexamples: ['ff:ff:ff:ff:ff:ff', 'MD5:3a:9f:11:c2:7b:04:e8:55:90:ab']
  - id: address-in-name
    description: An address spelled with dashes in a machine's name.
    identity: ip
    pattern: '(?:ip|ec2|host|node|static|pool|vps|[Ii][Pp]v4)-((?:[0-9]{1,3}-){3}[0-9]{1,3})\b'
    learn: false
    examples: ['ip-10-84-17-203.eu-west-3.compute.internal']
    counterexamples: ['ip-300-1-1-1']
