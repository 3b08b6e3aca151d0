package dev.hookd.query;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** What a query found, in each form that it can be printed in. */
interface Answer {
  void write(Text text);

  ObjectNode toJson(Json json);

  /** What a picture of it shows. */
  List<Edge> edges();
}
