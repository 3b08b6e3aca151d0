package dev.hookd.builder.lang.typescript;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

class NarrowingTest {
  @Test
  void testsOfClassKindAndKeyNarrowAUnion() {
    assertBindings(
        """
        --- main.ts
        class Cat { readonly kind = "cat"; purrs = true; /*def cat*/speak() {} }
        class Dog { readonly kind = "dog"; /*def dog*/speak() {} }
        declare function isCat(pet: unknown): pet is Cat;
        function f(pet: Cat | Dog, home: { pet: Cat | Dog }) {
          pet./*possible*/speak();
          if (pet instanceof Cat) pet./*to cat*/speak();
          else pet./*to dog*/speak();
          home.pet.kind === "dog" && home.pet./*to dog*/speak();
          "purrs" in pet ? pet./*to cat*/speak() : 0;
          const known = isCat(pet);
          if (known) later(() => pet./*to cat*/speak());
          switch (pet.kind) {
            case "cat": pet./*to cat*/speak(); break;
            default: pet./*to dog*/speak();
          }
          if (!isCat(pet)) return;
          pet./*to cat*/speak();
        }
        """);
  }

  @Test
  void assignmentsAndAssertionsNarrow() {
    assertBindings(
        """
        --- main.ts
        class Cat { /*def cat*/speak() {} }
        class Dog { /*def dog*/speak() {} bark() {} }
        declare function assertDog(value: unknown): asserts value is Dog;
        function f(value: unknown, name: string | Cat) {
          let pet;
          pet = new Cat();
          pet./*to cat*/speak();
          pet = new Dog();
          pet./*to dog*/speak();
          while (value) { pet./*possible*/speak(); pet = new Cat(); }
          assertDog(value);
          value./*to dog*/speak();
          if (typeof name === "string") name = new Cat();
          name./*to cat*/speak();
        }
        """);
  }

  @Test
  void aReceiverIsNarrowedByItsOwnGuardInsideAClassExpression() {
    assertBindings(
        """
        --- main.ts
        interface Editor { /*def plain*/model(): void; isActive(): this is Active }
        interface Active extends Editor { /*def active*/model(): void }
        function f(editor: Editor) {
          editor./*to plain*/model();
          if (!editor.isActive()) return;
          return new class { run() { editor./*to active*/model(); } };
        }
        """);
  }
}
