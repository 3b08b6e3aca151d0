package dev.hookd.builder.lang.typescript;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

class ReactTest {
  @Test
  void hooksAndPropsCarryTypes() {
    assertBindings(
        """
        --- app.tsx
        import React, { createContext, useContext, useState, useRef, useMemo } from "react";
        class Api { /*def load*/load() {} }
        const Context = createContext<Api | null>(null);
        function /*def list*/List<T>(props: { items: T[]; children: (item: T) => any }) {}
        const Row: React.FC<{ api: Api }> = ({ api }) => {
          api./*to load*/load();
          useContext(Context)?./*to load*/load();
          const [state] = useState(() => new Api());
          state./*to load*/load();
          useRef<Api>(null).current./*to load*/load();
          useMemo(() => api, [])./*to load*/load();
          return </*to list*/List items={[api]}>
            {item => item./*to load*/load()}
          </List>;
        };
        """);
  }

  @Test
  void wrappedDefaultExportsAndHookResultsLeadToTheirFunctions() {
    assertBindings(
        """
        --- card.jsx
        import { memo } from "react";
        function /*def card*/Card() {}
        export default memo(/*to card*/Card);
        export function useCart() {
          const /*def add*/add = () => {};
          return { /*to add*/add };
        }
        --- page.jsx
        import Card, { useCart } from "./card";
        import { useStore } from "zustand";
        export function Page(props) {
          const { add } = useCart();
          const { remove } = props;
          /*to add*/add();
          /*possible*/remove();
          return </*to card*/Card />;
        }
        """);
  }
}
