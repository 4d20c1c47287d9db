/* Binds the core to WebAssembly. For any other target, this file is empty.
 *
 * JavaScript lays out the buffers above heap_start() and passes their addresses. Results that are
 * structs stay here, behind accessors, so that JavaScript knows no layout. The exports that
 * web/api/README.md shows are promised to callers, and the others may change. */
#include "countout.h"

#ifdef __wasm__

#define EXPORT(name) __attribute__((export_name(#name))) wasm_##name

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's name */
extern unsigned char __heap_base;

static countout_leftovers_result leftovers;
static countout_report report;
static countout_excerpt excerpt;
static char mash_line[COUNTOUT_MASH_LINE_SIZE];

/* Marks the module as one that web/api/ can use. The number rises whenever web/api/ needs an export
 * that is new or has changed. */
void EXPORT(countout_binding_2)(void) {
}

void *EXPORT(heap_start)(void) {
  return &__heap_base;
}

bool EXPORT(leftovers)(uint32_t players, const int64_t *contributions) {
  return countout_leftovers(players, contributions, &leftovers);
}

uint32_t EXPORT(leftovers_winner)(void) {
  return leftovers.winner;
}

const char *EXPORT(leftovers_total)(void) {
  return leftovers.total;
}

const char *EXPORT(leftovers_text)(void) {
  return leftovers.text;
}

uint32_t EXPORT(mash)(uint32_t people, const uint32_t *cards) {
  return countout_survivor(people, cards);
}

uint32_t EXPORT(undo_rounds)(uint32_t people, uint32_t rounds, const uint32_t *cards,
                             uint32_t position) {
  return countout_undo_rounds(people, rounds, cards, position);
}

uint64_t EXPORT(leaver_at)(uint64_t people, uint32_t card, uint64_t round) {
  return countout_leaver_at(people, card, round);
}

uint64_t EXPORT(round_of)(uint64_t people, uint32_t card, uint64_t position) {
  return countout_round_of(people, card, position);
}

const char *EXPORT(mash_line)(uint64_t position) {
  countout_mash_line(mash_line, position);
  return mash_line;
}

size_t EXPORT(order_workspace)(uint32_t people) {
  return countout_order_workspace(people);
}

bool EXPORT(order)(uint32_t people, uint32_t *sequence, void *workspace) {
  return countout_order(people, sequence, workspace);
}

bool EXPORT(leftovers_odds)(uint32_t players, int64_t low, int64_t high, double *chances,
                            double *workspace) {
  return countout_leftovers_odds(players, low, high, chances, workspace);
}

bool EXPORT(survivors_odds)(uint32_t people, uint32_t survivors, const uint32_t *cards,
                            uint32_t low, uint32_t high, double *chances, double *workspace) {
  return countout_survivors_odds(people, survivors, cards, low, high, chances, workspace);
}

size_t EXPORT(most_numbers)(size_t size) {
  return countout_most_numbers(size);
}

size_t EXPORT(most_cases)(size_t size) {
  return countout_most_cases(size);
}

size_t EXPORT(most_cards)(size_t size) {
  return countout_most_cards(size);
}

size_t EXPORT(most_mash_output)(size_t size) {
  return countout_most_mash_output(size);
}

size_t EXPORT(most_leftovers_output)(void) {
  return COUNTOUT_LEFTOVERS_TEXT_SIZE;
}

bool EXPORT(read_deck)(const uint8_t *bytes, size_t size, uint32_t *cards, uint32_t expected) {
  return countout_read_counted_deck((countout_text){bytes, size}, expected, cards, &report);
}

bool EXPORT(read_integers)(const uint8_t *bytes, size_t size, int64_t *integers,
                           uint32_t expected) {
  return countout_read_counted_cells((countout_text){bytes, size}, expected, integers, NULL,
                                     &report);
}

bool EXPORT(read_cells)(const uint8_t *bytes, size_t size, int64_t *integers, uint32_t *cells,
                        uint32_t expected) {
  return countout_read_counted_cells((countout_text){bytes, size}, expected, integers, cells,
                                     &report);
}

bool EXPORT(judge_leftovers)(const uint8_t *bytes, size_t size, int64_t *contributions,
                             char *output) {
  return countout_judge_leftovers((countout_text){bytes, size}, contributions, output, &report);
}

bool EXPORT(judge_mash)(const uint8_t *bytes, size_t size, uint32_t last_case, uint32_t *people,
                        uint32_t *cards, char *output) {
  return countout_judge_mash((countout_text){bytes, size}, last_case, people, cards, output,
                             &report);
}

bool EXPORT(read_decks)(const uint8_t *bytes, size_t size, uint32_t *people, uint32_t *cards) {
  return countout_read_decks((countout_text){bytes, size}, people, cards, &report);
}

bool EXPORT(read_refused)(const uint8_t *bytes, size_t size, int64_t *refused) {
  return countout_read_refused((countout_text){bytes, size}, refused, &report);
}

bool EXPORT(read_excerpt)(const uint8_t *bytes, size_t size, uint32_t line, uint32_t column) {
  return countout_read_excerpt((countout_text){bytes, size}, line, column, &excerpt);
}

uint32_t EXPORT(excerpt_offset)(void) {
  return excerpt.offset;
}

const char *EXPORT(excerpt_before)(void) {
  return excerpt.before;
}

const char *EXPORT(excerpt_word)(void) {
  return excerpt.word;
}

const char *EXPORT(excerpt_after)(void) {
  return excerpt.after;
}

uint32_t EXPORT(report_count)(void) {
  return report.count;
}

uint32_t EXPORT(report_output_size)(void) {
  return report.output_size;
}

uint32_t EXPORT(report_line)(void) {
  return report.line;
}

uint32_t EXPORT(report_column)(void) {
  return report.column;
}

const char *EXPORT(report_message)(void) {
  return report.message;
}

const char *EXPORT(report_notes)(void) {
  return report.notes;
}

#endif
