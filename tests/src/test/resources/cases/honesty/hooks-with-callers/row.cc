struct Row { int* begin() { return 0; } int* end() { return 0; } void on_ok_clicked() {} };
struct Length { Length(int) {} };
void take(Length);
void use(Row row) { Length one(1); row.begin(); }
void unwritten(Row row) { for (int cell : row) take(cell); }
