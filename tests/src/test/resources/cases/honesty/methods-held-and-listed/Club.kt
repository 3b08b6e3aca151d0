class Club(val members: List<String>)
fun joined(club: Club) = club.members.contains("steam")
