# Push a tag v<version>, and this publishes a release with the two files that Foundry installs from.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          package-manager-cache: false
      - run: .ci/run
      - name: Package, with this repository's addresses in the manifest
        run: RELEASE_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" RELEASE_TAG="$TAG" npm run package
      # Foundry reads the latest release's manifest, so a release must never be seen without its files.
      - name: Upload the files to a draft, then publish it
        run: |
          gh release create "$TAG" release/unisystem.zip release/system.json --draft --verify-tag --title "$TAG" \
            --notes "See [the changelog]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$TAG/CHANGELOG.md)."
          gh release edit "$TAG" --draft=false
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
