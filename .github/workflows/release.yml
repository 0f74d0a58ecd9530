name: release
on:
  push:
    tags: ['v*']
permissions:
  contents: read
jobs:
  build:
    strategy:
      matrix:
        include:
          - {os: ubuntu-latest, target: x86_64-unknown-linux-musl}
          - {os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl}
          - {os: macos-latest, target: aarch64-apple-darwin}
          - {os: macos-latest, target: x86_64-apple-darwin, cross: true}
          - {os: windows-latest, target: x86_64-pc-windows-msvc}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - if: ${{ !matrix.cross }}
        run: |
          "target/$TARGET/release/tfscrub" rules test
          "target/$TARGET/release/tfscrub" --fresh-key fixtures/sample.log | grep REDACTED_
      - name: Pack
        run: |
          name="tfscrub-$GITHUB_REF_NAME-$TARGET"
          mkdir -p "$name/completions"
          cp README.md CHANGELOG.md LICENSE-* "$name"
          find "target/$TARGET/release" -maxdepth 1 \( -name tfscrub -o -name tfscrub.exe \) -exec cp {} "$name" \;
          cargo run --locked -- man > "$name/tfscrub.1"
          for shell in bash zsh fish powershell; do
            cargo run --locked -- completions "$shell" > "$name/completions/tfscrub.$shell"
          done
          tar czf "$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: '*.tar.gz'
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum -- *.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes -- *.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
