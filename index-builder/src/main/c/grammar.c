/* Compiles the generated parser that GRAMMAR names, with a lexer that remembers its steps. The
 * generated lexer is a state machine that spends three calls and a row of comparisons on each
 * character. Here it is asked once about each state and ASCII character, and a table does the rest. */
#include <tree_sitter/api.h>
#include <tree_sitter/parser.h> /* The grammar's own, which keeps the library's out. */

#include <lexer.h>
#include <stdatomic.h>

enum { STATES = 1024, ASCII = 128 };

/* What a state does with a character, or zero until that is known. The next state is in the low
 * bits, and the symbol that this one accepts in the high half. Threads write equal values. */
typedef uint32_t Step;
enum { MOVES = STATES, SKIPS = 2 * STATES, STOPS = 4 * STATES, ACCEPTS = 8 * STATES };
typedef _Atomic Step Steps[STATES][ASCII];

static inline void learn(Steps steps, TSStateId state, int32_t character, Step step) {
  if (state < STATES && character > 0 && character < ASCII) {
    atomic_store_explicit(&steps[state][character], step, memory_order_relaxed);
  }
}

/* Takes the steps that are known, as lexer.c would for a text that is one chunk and one range, and
 * leaves the last byte to it. Returns whether the token is over. */
static inline bool follow(Steps steps, Lexer *lexer, TSStateId *state, bool *accepted) {
  if (*state >= STATES || (uint32_t)lexer->data.lookahead >= ASCII || !lexer->chunk) return false;
  const unsigned char *text = (const unsigned char *)lexer->chunk - lexer->chunk_start;
  const uint32_t start = lexer->current_position.bytes, end = lexer->chunk_start + lexer->chunk_size;
  const uint32_t first_row = lexer->current_position.extent.row;
  uint32_t at = start, row = first_row, line = start - lexer->current_position.extent.column;
  uint32_t now = *state;
  Step step = 0;
  for (; at + 1 < end && text[at + 1] < ASCII; step = 0) {
    step = atomic_load_explicit(&steps[now][text[at]], memory_order_relaxed);
    if (step & ACCEPTS) {
      *accepted = true;
      lexer->data.result_symbol = (TSSymbol)(step >> 16);
      lexer->token_end_position = (Length){at, {row, at - line}};
    }
    if (!(step & MOVES)) break;
    if (text[at++] == '\n') {
      row++;
      line = at;
    }
    if (step & SKIPS) lexer->token_start_position = (Length){at, {row, at - line}};
    now = step % STATES;
  }
  if (at > start) {
    *state = (TSStateId)now;
    lexer->current_position = (Length){at, {row, at - line}};
    lexer->data.lookahead = text[at];
    if (row > first_row) lexer->column_data = (ColumnData){at - line, true};
    else if (lexer->column_data.valid) lexer->column_data.value += at - start;
  }
  return step & STOPS;
}

#undef START_LEXER
#define START_LEXER() \
  static Steps steps; \
  bool result = false, skip, eof; \
  int32_t lookahead; \
  TSStateId asked; \
  Step accepts; \
  goto start; \
  next_state: \
  if (state < STATES) learn(steps, asked, lookahead, accepts | MOVES | skip * SKIPS | state); \
  lexer->advance(lexer, skip); \
  start: \
  if (follow(steps, (Lexer *)lexer, &state, &result)) return result; \
  skip = false; \
  accepts = 0; \
  asked = state; \
  lookahead = lexer->lookahead;

#undef ACCEPT_TOKEN
#define ACCEPT_TOKEN(symbol) \
  result = true; \
  accepts = ACCEPTS | (Step)(symbol) << 16; \
  lexer->result_symbol = (symbol); \
  lexer->mark_end(lexer);

#undef END_STATE
#define END_STATE() \
  learn(steps, asked, lookahead, accepts | STOPS); \
  return result;

#include GRAMMAR
