/* The quick way through a text. It reads ASCII integers straight from the bytes, with any
 * separators, sign or quotation marks, and leaves all else and all doubt to countout_scan. */
#ifndef COUNTOUT_ASCII_H
#define COUNTOUT_ASCII_H

#include "scanner.h"

/* Starts at the end of a token, moves past up to `room` numbers that each follow an `allowed`
 * divider, and returns how many. It stores them in `cards`, stopping at one that is no card, or in
 * `integers` if `cards` is NULL. */
uint32_t countout_scan_run(cursor *place, divider_set allowed, uint32_t *cards, int64_t *integers,
                           uint32_t room);

/* Gives the same token as countout_scan, for an `at` that is the end of a token. */
token countout_next_token(const cursor *text, const uint8_t *at);

#endif
