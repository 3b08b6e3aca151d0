class Searches
  def limit(gems)
    class << gems
      def total_pages = 100
    end
  end
end
