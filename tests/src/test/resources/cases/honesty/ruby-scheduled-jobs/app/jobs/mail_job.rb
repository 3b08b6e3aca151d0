class MailJob < ActiveJob::Base
  def perform
  end
end
