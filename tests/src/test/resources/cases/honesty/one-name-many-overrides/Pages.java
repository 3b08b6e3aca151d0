class Pages {
  @PreAuthorize("@access.mayEdit()")
  void edit() {}
}
