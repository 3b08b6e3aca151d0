public class Remark {
  public boolean getApproved() { return true; }
  public String getAuthor() { return ""; }
  public int getVotes() { return 0; }
  public int getRank() { return 0; }
  public int getWeight() { return 0; }
  public int total() { return getVotes() + getAuthor().length(); }
}
