# make           build the site into dist/
# make serve     build it and serve it on loopback (PORT=8000)
# make test      run every test
# make lint      run the formatters, linters and type checkers; `make format` applies their fixes
# make bench     time the API and the page, and report the bytes of a first visit
# make fuzz      fuzz the text reader (FUZZ_SECONDS=600 for each game)
# make coverage  report the core's branch coverage, and fail below 100%
#
# Each target installs the tools that it lacks, with apt or Homebrew. It says so, but does not ask.

PORT ?= 8000
FUZZ_SECONDS ?= 600
TESTS ?= tests/*/*.test.js
# One more than the cores, since a browser test spends part of its time waiting.
JOBS ?= $(shell expr $$(getconf _NPROCESSORS_ONLN) + 1)

ifeq ($(shell uname),Darwin)
# Apple's clang has no libFuzzer, so Homebrew's comes first. Apple's make ignores this PATH for a
# simple command, unless the shell is not the default one.
export PATH := /opt/homebrew/opt/llvm/bin:/usr/local/opt/llvm/bin:$(PATH)
SHELL := /bin/bash
else
# macOS has neither WebKitGTK nor the GNU headers that clang-tidy needs for the C++ baselines.
WEBKIT := webkit
TIDY_CPP = $(TIDY) tests/*/*.cpp -- -std=c++17
endif

NEED := .tools/need
LOCATE := .tools/locate
BIN := node_modules/.bin
NPM_PACKAGES := node_modules/.package-lock.json

HEADERS := $(wildcard core/*.h tests/native/*.h)
CORE := $(wildcard core/*.c)
HARNESS := $(CORE) tests/native/reading.c
ALL_C := $(wildcard core/*.[ch] tests/*/*.[ch] tests/*/*.cpp)
WEB := $(shell find web)

STRICT_C := -std=c11 -Wall -Wextra -Wconversion -Wpedantic -Werror -Icore
SANITIZE := -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
WASM_FEATURES := -msimd128 -mbulk-memory
WASM_OBJECTS := $(patsubst core/%.c,build/wasm/%.o,$(CORE))
WASM_MODULE := web/api/wasm.js

.PHONY: all serve test lint format bench fuzz coverage clean
.DELETE_ON_ERROR:
.NOTPARALLEL: # two package managers cannot run at once

all: dist/index.html

build/wasm/%.o: core/%.c $(HEADERS) Makefile
	@$(NEED) emcc
	@mkdir -p $(@D)
	emcc $(STRICT_C) $(WASM_FEATURES) -O3 -c $< -o $@

# wasm-opt would inline every function that has one caller, and so undo the batches of core/batch.h.
# The symbol map lets a test see that it has not.
build/countout.wasm: $(WASM_OBJECTS)
	emcc $(WASM_FEATURES) -O3 --no-entry -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=131072 \
		-sTOTAL_STACK=32768 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0 \
		--emit-symbol-map $^ -o $@

$(WASM_MODULE): build/countout.wasm web/tools/embed.py
	@$(NEED) python3
	python3 -B web/tools/embed.py $< $@

dist/index.html: build/countout.wasm $(WASM_MODULE) $(WEB)
	python3 -B web/tools/assemble.py $< dist

serve: all
	@echo "Countout is at http://127.0.0.1:$(PORT)/ (Ctrl-C stops it)"
	@python3 -m http.server --bind 127.0.0.1 --directory dist $(PORT)

$(NPM_PACKAGES): package-lock.json
	@$(NEED) node npm
	@echo "Installing the test tools with npm."
	npm ci --ignore-scripts --include=dev
	@touch $@

build/driver: FLAGS := $(SANITIZE)
build/driver-coverage: FLAGS := -O1 -fprofile-instr-generate -fcoverage-mapping
build/driver-coverage: TOOLS := llvm-cov # first, since on macOS it brings the clang that matches it
build/driver build/driver-coverage: tests/native/driver.c $(HARNESS) $(HEADERS) Makefile
	@$(NEED) sanitizers $(TOOLS)
	@mkdir -p build
	clang $(STRICT_C) $(FLAGS) $< $(HARNESS) -o $@

# Files start in the order of their names, which puts the slow ones, in api/ and browser/, first.
test: all build/driver $(NPM_PACKAGES)
	@$(NEED) node npm git clang c++ chromium
	@for browser in firefox $(WEBKIT); do $(NEED) $$browser || [ -z "$$CI" ] || exit; done
	node --test --test-concurrency=$(JOBS) --test-reporter=spec $(TESTS)
	@for browser in firefox webkit; do \
		$(LOCATE) $$browser >/dev/null || echo "The $$browser suite was skipped: it cannot run here."; \
	done

coverage: all build/driver-coverage $(NPM_PACKAGES)
	@$(NEED) node c++ llvm-cov
	rm -rf build/profile
	COUNTOUT_DRIVER=build/driver-coverage LLVM_PROFILE_FILE=build/profile/%4m.profraw \
		node --test tests/core/*.test.js
	llvm-profdata merge build/profile/*.profraw -o build/profile/all
	llvm-cov report build/driver-coverage -instr-profile=build/profile/all core
	llvm-cov export build/driver-coverage -instr-profile=build/profile/all core | \
		node tests/support/coverage.js

build/fuzz-mash: FLAGS := -DFUZZ_MASH
build/fuzz-%: tests/native/fuzz.c $(HARNESS) $(HEADERS) Makefile
	@$(NEED) libfuzzer
	@mkdir -p $@-corpus
	clang $(STRICT_C) $(SANITIZE) -fsanitize=fuzzer $(FLAGS) $< $(HARNESS) -o $@

fuzz: build/fuzz-leftovers build/fuzz-mash
	for target in $^; do \
		$$target -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -dict=tests/native/fuzz.dict \
			-artifact_prefix=build/ $$target-corpus || exit; \
	done

build/baselines: tests/bench/native.cpp tests/bench/baselines.c tests/bench/baselines.h
	@$(NEED) g++
	@mkdir -p build
	cc $(STRICT_C) -O3 -march=native -c tests/bench/baselines.c -o $@.o
	$$($(LOCATE) g++) -std=c++17 -Wall -Wextra -Wconversion -Werror -O3 -march=native $< $@.o -o $@

bench: all build/baselines $(NPM_PACKAGES)
	@$(NEED) node chromium openssl
	@node --expose-gc tests/bench/api.js
	@for bench in first-call judge names page load; do node tests/bench/$$bench.js || exit; done

BIOME := $(BIN)/biome check --config-path=.biome.json --error-on-warnings
TIDY := clang-tidy --quiet

lint: $(WASM_MODULE) $(NPM_PACKAGES)
	@$(NEED) node emcc g++ clang-format clang-tidy shellcheck flake8 mypy
	clang-format --dry-run --Werror $(ALL_C)
	$(TIDY) $(CORE) tests/*/*.c -- $(STRICT_C)
	$(TIDY) core/wasm.c core/order_*.c -- $(STRICT_C) --target=wasm32 $(WASM_FEATURES) -ffreestanding
	$(TIDY_CPP)
	$(BIOME)
	$(BIN)/tsc --checkJs --strict --project web
	python3 -B web/tools/layers.py
	shellcheck .ci/run .tools/*
	flake8 --max-line-length=100 web/tools
	mypy --strict --cache-dir=build/mypy web/tools

format: $(NPM_PACKAGES)
	@$(NEED) node clang-format
	clang-format -i $(ALL_C)
	$(BIOME) --write

clean:
	rm -rf build dist $(WASM_MODULE)
