package dev.hookd.builder.lang.rust;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

class MacrosTest {
  @Test
  void argumentsAreBoundLikeOtherCode() {
    assertBindings(
        """
        --- src/lib.rs
        struct Disk; impl Disk { fn /*def size*/size(&self) -> u8 { 0 } }
        fn run(disk: Option<Disk>) {
            assert_eq!(1,
                format!("{n}", n = Disk./*to size*/size()));
            vec![Disk; 3][0]./*to size*/size();
            matches!(disk, Some(ref it) if it./*to size*/size() > 0);
            info!(target: "a", size = %Disk./*to size*/size(), "b");
            json!({ "size": Disk./*to size*/size() });
            stringify!(Disk.size());
        }
        """);
  }

  @Test
  void itemsInsideMacrosAreDeclared() {
    assertBindings(
        """
        --- src/lib.rs
        struct Pool; impl Pool { fn /*def get*/get(&self) {} }
        with_feature! { mod net; }
        lazy_static! { static ref SHARED: Pool = Pool; }
        thread_local!(static OWN: Pool = Pool);
        fn run() {
            net::/*to dial*/dial();
            SHARED./*to get*/get();
            OWN.with(|pool| pool./*to get*/get());
        }
        --- src/net.rs
        pub fn /*def dial*/dial() {}
        """);
  }

  @Test
  void callsInTemplatesAreOnlyPossible() {
    assertBindings(
        """
        --- src/lib.rs
        struct Log; impl Log { fn new() {} fn flush(&self) {} }
        fn write() {}
        macro_rules! /*def log*/log { ($to:expr) => {
            $crate::/*possible*/write();
            $to./*possible*/flush();
            Vec::/*external*/new();
        } }
        fn run() { /*to log*/log!(Log); }
        """);
  }
}
