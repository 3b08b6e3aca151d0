/* The native half of dev.hookd.builder.syntax.Parser: parses, and hands the tree over as one array,
 * since a JNI call for each node would cost more than the parse. tree-sitter's source is included,
 * so that the compiler checks each use of its structs and can inline across it. */
#include "pool.h"

#include <get_changed_ranges.c>
#include <language.c>
#include <lexer.c>
#include <node.c>
#include <stack.h>
static StackVersion reduce(TSParser *, StackVersion, TSSymbol, uint32_t, int, uint16_t, bool, bool);
#include <parser.c>
#include <stack.c>
#include <subtree.c>
#include <tree.c>
#include <tree_cursor.c>
#include <wasm_store.c>

#include "reduce.h"

#include <dlfcn.h>
#include <jni.h>
#include <time.h>

#define NATIVE(type, name) JNIEXPORT type JNICALL Java_dev_hookd_builder_syntax_TreeSitter_##name

/* As SyntaxTree reads them. */
typedef struct {
  jint symbol_and_field, start, end, parent, after;
} Cell;

/* A subtree whose children are being read. */
typedef struct {
  const Subtree *next, *end;
  uint32_t production, structural_index;
  TSFieldId field_for_children;
  bool shown;
} Frame;

typedef struct {
  const TSLanguage *language;
  Array(Cell) cells;
  Array(Frame) frames;
  jint open, depth, greatest_depth;
  uint32_t position;
} Copy;

static void enter(Copy *copy, TSSymbol symbol, TSFieldId field, uint32_t start, uint32_t end) {
  uint32_t error = ts_language_symbol_count(copy->language);
  uint32_t shown = symbol >= error ? error : copy->language->public_symbol_map[symbol];
  Cell cell = {(jint)(shown | (uint32_t)field << 16), (jint)start, (jint)end, copy->open, 0};
  copy->open = (jint)copy->cells.size;
  array_push(&copy->cells, cell);
  if (++copy->depth > copy->greatest_depth) copy->greatest_depth = copy->depth;
}

static void leave(Copy *copy) {
  Cell *cell = &copy->cells.contents[copy->open];
  cell->after = (jint)copy->cells.size;
  copy->open = cell->parent;
  copy->depth--;
}

/* A hidden node is passed over, and hands its field down to its children. */
static void visit(Copy *copy, Subtree tree, TSSymbol alias, TSFieldId field) {
  uint32_t start = copy->position + ts_subtree_padding(tree).bytes;
  uint32_t end = start + ts_subtree_size(tree).bytes, count = ts_subtree_child_count(tree);
  bool shown = copy->cells.size == 0 || alias || ts_subtree_visible(tree);
  if (shown) enter(copy, alias ? alias : ts_subtree_symbol(tree), field, start, end);
  if (count == 0) {
    copy->position = end;
    if (shown) leave(copy);
    return;
  }
  const Subtree *children = ts_subtree_children(tree);
  Frame frame = {children, children + count, tree.ptr->production_id, 0, shown ? 0 : field, shown};
  array_push(&copy->frames, frame);
}

static TSFieldId field_of(const TSLanguage *language, const Frame *parent, uint32_t index) {
  const TSFieldMapEntry *entry, *end;
  ts_language_field_map(language, parent->production, &entry, &end);
  for (; entry < end; entry++) {
    if (!entry->inherited && entry->child_index == index) return entry->field_id;
  }
  return parent->field_for_children;
}

/* Without recursion, as a tree may be deeper than any stack. */
static void copy_tree(Copy *copy, Subtree root) {
  visit(copy, root, 0, 0);
  while (copy->frames.size > 0) {
    Frame *parent = array_back(&copy->frames);
    if (parent->next == parent->end) {
      if (parent->shown) leave(copy);
      copy->frames.size--;
    } else if (ts_subtree_extra(*parent->next)) {
      visit(copy, *parent->next++, 0, 0);
    } else {
      uint32_t index = parent->structural_index++;
      TSSymbol alias = ts_language_alias_at(copy->language, parent->production, index);
      TSFieldId field = field_of(copy->language, parent, index);
      visit(copy, *parent->next++, alias, field);
    }
  }
}

static jintArray flatten(JNIEnv *env, const TSTree *tree, jintArray facts) {
  Copy copy = {.language = tree->language, .open = -1};
  copy_tree(&copy, tree->root);
  jint found[] = {copy.greatest_depth, ts_subtree_error_cost(tree->root) > 0};
  (*env)->SetIntArrayRegion(env, facts, 0, 2, found);
  jsize length = (jsize)(copy.cells.size * (sizeof(Cell) / sizeof(jint)));
  jintArray cells = (*env)->NewIntArray(env, length);
  if (cells) (*env)->SetIntArrayRegion(env, cells, 0, length, (jint *)copy.cells.contents);
  return cells;
}

/* The builder runs at low priority, so a limit on wall time would skip ordinary files. */
static int64_t cpu_nanos(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

typedef struct {
  int64_t deadline;
  unsigned asked;
} Budget;

/* Reading the clock is a system call, so most questions go without. */
static bool has_run_out(TSParseState *state) {
  Budget *budget = state->payload;
  return ++budget->asked % 16 == 0 && cpu_nanos() > budget->deadline;
}

static const TSLanguage *language_at(jlong address) { return (TSLanguage *)(intptr_t)address; }

NATIVE(jintArray, parse)
(JNIEnv *env, jclass class, jlong language, jbyteArray utf8, jlong nanos, jintArray facts) {
  jbyte *text = (*env)->GetByteArrayElements(env, utf8, NULL);
  if (!text) return NULL;
  TSStringInput source = {(const char *)text, (uint32_t)(*env)->GetArrayLength(env, utf8)};
  TSInput input = {&source, ts_string_input_read, TSInputEncodingUTF8, NULL};
  Budget budget = {cpu_nanos() + nanos, 0};
  Pool memory;
  pool_open(&memory);
  TSParser *parser = ts_parser_new();
  ts_parser_set_language(parser, language_at(language));
  TSParseOptions options = {&budget, has_run_out};
  TSTree *tree = ts_parser_parse_with_options(parser, NULL, input, options);
  ts_parser_delete(parser);
  (*env)->ReleaseByteArrayElements(env, utf8, text, JNI_ABORT);
  jintArray cells = tree ? flatten(env, tree, facts) : NULL;
  pool_close();
  return cells;
}

/* A grammar packs most rows of its table as lists, which each look-up would search. */
static const TSLanguage *with_full_table(const TSLanguage *packed) {
  size_t width = packed->symbol_count;
  TSLanguage *full = calloc(1, sizeof *full + packed->state_count * width * sizeof(uint16_t));
  if (!full) return packed;
  uint16_t *table = (uint16_t *)(full + 1);
  for (TSStateId state = 0; state < packed->state_count; state++) {
    LookaheadIterator entries = ts_language_lookaheads(packed, state);
    while (ts_lookahead_iterator__next(&entries)) {
      table[state * width + entries.symbol] = entries.table_value;
    }
  }
  /* An older grammar's struct ends sooner. */
  memcpy(full, packed, packed->abi_version < 15 ? offsetof(TSLanguage, name) : sizeof *full);
  full->parse_table = table;
  full->large_state_count = full->state_count;
  return full;
}

NATIVE(jlong, open)(JNIEnv *env, jclass class, jbyteArray path, jbyteArray function) {
  jbyte *file = (*env)->GetByteArrayElements(env, path, NULL);
  jbyte *name = (*env)->GetByteArrayElements(env, function, NULL);
  void *library = dlopen((char *)file, RTLD_NOW);
  const TSLanguage *(*language)(void) = NULL;
  if (library) *(void **)&language = dlsym(library, (char *)name);
  (*env)->ReleaseByteArrayElements(env, path, file, JNI_ABORT);
  (*env)->ReleaseByteArrayElements(env, function, name, JNI_ABORT);
  if (language) return (jlong)(intptr_t)with_full_table(language());
  const char *reason = dlerror();
  return (*env)->ThrowNew(env, (*env)->FindClass(env, "java/lang/UnsatisfiedLinkError"), reason);
}

NATIVE(jint, symbolCount)(JNIEnv *env, jclass class, jlong language) {
  return (jint)ts_language_symbol_count(language_at(language));
}

NATIVE(jstring, symbolName)(JNIEnv *env, jclass class, jlong language, jint symbol) {
  return (*env)->NewStringUTF(env, ts_language_symbol_name(language_at(language), symbol));
}

NATIVE(jboolean, isNamed)(JNIEnv *env, jclass class, jlong language, jint symbol) {
  return ts_language_symbol_type(language_at(language), symbol) == TSSymbolTypeRegular;
}

NATIVE(jint, fieldCount)(JNIEnv *env, jclass class, jlong language) {
  return (jint)ts_language_field_count(language_at(language));
}

NATIVE(jstring, fieldName)(JNIEnv *env, jclass class, jlong language, jint field) {
  return (*env)->NewStringUTF(env, ts_language_field_name_for_id(language_at(language), field));
}
