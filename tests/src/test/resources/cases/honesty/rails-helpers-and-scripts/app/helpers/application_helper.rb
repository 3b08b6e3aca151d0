module ApplicationHelper
  def distance_of_time_in_words(from, to); end
  def gem_banner; end
  def shout(text); end
  def age(time); shout(distance_of_time_in_words(time, time)); end
end
