# The compilers that .ci/run cannot have: Microsoft's and Apple's.
name: native

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: MSVC x64, os: windows-2022, options: -A x64 }
          - { name: MSVC ARM64, os: windows-11-arm, options: -A ARM64 }
          - { name: clang-cl, os: windows-2022, options: -A x64 -T ClangCL }
          - { name: Apple Clang, os: macos-15, options: -D CMAKE_BUILD_TYPE=Release }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Get vcpkg
        run: git clone --depth 1 https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
      - name: Configure
        run: >
          cmake -S . -B build ${{ matrix.options }} --toolchain "$RUNNER_TEMP/vcpkg/scripts/buildsystems/vcpkg.cmake"
          -D COLORMATRIX_TOOL=ON -D COLORMATRIX_EXAMPLES=ON -D COLORMATRIX_TESTS=ON
      - name: Build
        run: |
          cmake --build build --config Release --parallel 4
          cmake --build build --config Release --target constexpr_steps
      - name: Test
        run: ctest --test-dir build --build-config Release --output-on-failure
