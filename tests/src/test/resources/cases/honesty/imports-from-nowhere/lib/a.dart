import 'package:oldname/w.dart';
import 'missing.dart' as m;
void a() { wash(); m.dry(); }
