class RefillJob < ActiveJob::Base
  def perform
  end
end
