/* tree-sitter reduces by forking the stack and then dropping the original, as it must where the
 * grammar is ambiguous. Most reductions have no rival, and leave the same stack if done in place. */

/* The lowest of the nodes that hold the top `count` children, unless the stack forks or is shared
 * there, or a comment or an error is among them. */
static StackNode *first_of_own(StackNode *node, uint32_t count) {
  for (;; node = node->links[0].node) {
    if (node->ref_count != 1 || node->link_count != 1) return NULL;
    if (!node->links[0].subtree.ptr || ts_subtree_extra(node->links[0].subtree)) return NULL;
    if (--count == 0) return node;
  }
}

static bool may_merge(const Stack *stack, StackVersion version, TSStateId state) {
  for (StackVersion other = 0; other < stack->heads.size; other++) {
    if (other != version && stack->heads.contents[other].node->state == state) return true;
  }
  return false;
}

/* Takes the children out of their nodes, and frees all of those but the lowest. */
static SubtreeArray take_children(Stack *stack, StackNode *node, uint32_t count) {
  size_t bytes = ts_subtree_alloc_size(count);
  SubtreeArray children = {ts_malloc(bytes), count, (uint32_t)(bytes / sizeof(Subtree))};
  for (; count > 1; node = node->links[0].node) {
    children.contents[--count] = node->links[0].subtree;
    array_push(&stack->node_pool, node);
  }
  children.contents[0] = node->links[0].subtree;
  return children;
}

/* Stands in for ts_parser__reduce: see bundle.sh. */
static StackVersion reduce(
    TSParser *parser, StackVersion version, TSSymbol symbol, uint32_t count, int precedence,
    uint16_t production, bool has_rivals, bool ends_extra) {
  Stack *stack = parser->stack;
  StackHead *head = &stack->heads.contents[version];
  bool is_plain = !has_rivals && !ends_extra && count > 0 && stack->heads.size <= MAX_VERSION_COUNT;
  StackNode *first = is_plain ? first_of_own(head->node, count) : NULL;
  const StackNode *below = first ? first->links[0].node : NULL;
  TSStateId next = below ? ts_language_lookup(parser->language, below->state, symbol) : 0;
  if (!below || may_merge(stack, version, next)) {
    return ts_parser__reduce(
        parser, version, symbol, count, precedence, production, has_rivals, ends_extra);
  }
  SubtreeArray children = take_children(stack, head->node, count);
  MutableSubtree made = ts_subtree_new_node(symbol, &children, production, parser->language);
  made.ptr->dynamic_precedence += precedence;
  made.ptr->parse_state = below->state;
  if (stack->heads.size > 1) {
    made.ptr->fragile_left = made.ptr->fragile_right = true;
    made.ptr->parse_state = TS_TREE_STATE_NONE;
  }
  Subtree parent = ts_subtree_from_mut(made);
  first->state = next;
  first->links[0].subtree = parent;
  first->links[0].is_pending = false;
  first->position = head->node->position;
  first->error_cost = below->error_cost + ts_subtree_error_cost(parent);
  first->node_count = below->node_count + stack__subtree_node_count(parent);
  first->dynamic_precedence = below->dynamic_precedence + ts_subtree_dynamic_precedence(parent);
  head->node = first;
  return version;
}
